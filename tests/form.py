"""A screen that uses the parts of a host for which a game has no need. It also runs in Pyodide."""

from factorcade.ui.screen import Screen
from factorcade.ui.widgets import Button, draw_button
from factorcade.ui.widgets.field import Field


class Form(Screen):
    def __init__(self, navigator):
        super().__init__(navigator, "Form", "go")
        self.name, self.names = Field("name", "Name"), Field("names", "Names", lines=True)
        self.submitted, self.action = 0, lambda: None

    def draw(self, page):
        rows = page.area.split(1, 6, 8)
        self.name.draw(page, rows[0])
        self.names.draw(page, rows[1])
        draw_button(page, rows[2], Button("go", "<b>Go</b>", lambda: self.action()))

    def submit(self):
        self.submitted += 1
