"""Watching a replay."""

from functools import partial
from typing import Any

from factorcade.app.sender import Sender
from factorcade.core.arithmetic import to_digits
from factorcade.core.errors import BadInput
from factorcade.core.match import Step
from factorcade.core.messages import Message
from factorcade.core.tasks import NextFrame
from factorcade.games.registry import GAMES
from factorcade.i18n import error_sentence, tr, tr_context
from factorcade.learn.ghosts import can_be_sent
from factorcade.play.animation import Animator
from factorcade.play.falling.coach_text import describe_loss, describe_miss
from factorcade.play.falling.hint_overlay import draw_place
from factorcade.play.falling.missed_chances import draw_miss
from factorcade.play.hud import draw_bar_and_readings
from factorcade.play.layout import PanelSizes, arrange
from factorcade.play.narration import narrate
from factorcade.play.readings import Reading
from factorcade.play.registry import PRESENTATIONS
from factorcade.play.replay_timeline import Checkpoint, ReplayTimeline
from factorcade.play.services import PlayServices
from factorcade.play.worst_drops import WorstDrops
from factorcade.store.document import checksum
from factorcade.store.formats import REPLAY_FILE, Replay
from factorcade.store.names import file_name
from factorcade.store.place import Memory, Origin, recalled
from factorcade.ui import widgets
from factorcade.ui.draw.geometry import Rect
from factorcade.ui.draw.page import GAP, TARGET, Page
from factorcade.ui.draw.shapes import circle
from factorcade.ui.input.events import Pointer
from factorcade.ui.screen import Screen
from factorcade.ui.view import Control
from factorcade.ui.widgets import Button

_SPEEDS: tuple[float, ...] = (1, 2, 4, 8, 0.5)
_SCAN_STEPS, _URGENT_STEPS = 20, 400
_JUMP = 0.1


class ReplayScreen(Screen):
    """Plays a replay, with buttons to pause, step and speed it up, and a bar to drag.

    Flags on the bar mark the drops at which the most was lost. At each it shows the better drop.
    """

    def __init__(self, services: PlayServices, sender: Sender, replay: Replay) -> None:
        super().__init__(services.navigator, Message("Replay"), "pause")
        self._notices, self._speaker = services.notices, services.speaker
        self._send_ghost = services.routes.send_ghost
        self._sender = sender
        self._replay = replay
        self.origin = Origin(replay=replay)
        self._game = GAMES[replay.record.setup.game]
        self._presentation = PRESENTATIONS[self._game.id]
        self.tint = self._presentation.tint
        self.timeline: ReplayTimeline[Any] = ReplayTimeline(self._game, replay.record)
        self._stopped, self._speed, self._open = False, _SPEEDS[0], True
        self._bar = Rect(0, 0, 1, 1)
        self._scrubbing = False
        self._pending_seek: float | None = None
        """A place on the bar that the scan has not reached yet."""
        self._problem = ""
        self._show_still()
        self.worst = WorstDrops(self._game, replay.record)
        services.tasks.start(self._scan())

    def _show_still(self) -> None:
        self._caption = ""
        self._animator = Animator(
            self.timeline, self._presentation.renderer.durations_ms, self._on_step
        )

    def _on_step(self, step: Step[Any], place_in_chain: int) -> None:
        caption = narrate(self._notices, self._speaker, self._presentation, step, place_in_chain)
        self._caption = caption or self._caption

    async def _scan(self) -> None:
        try:
            for count, _ in enumerate(self.timeline.scan(), 1):
                if count % (_SCAN_STEPS if self._pending_seek is None else _URGENT_STEPS) == 0:
                    self._seek(self._pending_seek)
                    await NextFrame()
                    if not self._open:
                        return
        except BadInput as error:
            self._problem = error_sentence(error)
            return
        self._seek(self._pending_seek)
        if self.timeline.result != self._replay.result:
            self._notices.toast(tr("This replay does not end as its file says."))
        for count, _ in enumerate(self.worst.search(), 1):
            if count % _SCAN_STEPS == 0:
                await NextFrame()
                if not self._open:
                    return

    def memory(self) -> Memory:
        """Return how far it has played."""
        return {"permille": round(1000 * (self._pending_seek or self._part))}

    def recall(self, memory: Memory) -> None:
        """Go to that place, and wait there."""
        self._stopped = True
        self._seek(recalled(memory, "permille", range(1001), 0) / 1000)

    def close(self) -> None:
        """Stop scanning the replay."""
        self._open = False

    # Moving through it

    @property
    def _at_end(self) -> bool:
        return self.timeline.due is None and not self._animator.busy

    @property
    def _part(self) -> float:
        return 1 if self._at_end else self.timeline.checkpoint.place / max(1, self.timeline.length)

    def _go_to(self, checkpoint: Checkpoint[Any]) -> None:
        self.timeline.go_to(checkpoint)
        self._show_still()

    def _seek(self, part: float | None) -> None:
        if part is not None:
            checkpoint = self.timeline.checkpoint_at(max(0, part))
            beyond_the_scan = (
                checkpoint is self.timeline.checkpoints[-1] and self.timeline.result is None
            )
            self._pending_seek = part if beyond_the_scan else None
            self._go_to(checkpoint)

    def _toggle(self) -> None:
        if self._at_end:
            self._seek(0)
            self._stopped = False
        else:
            self._stopped = not self._stopped

    def _step_on(self) -> None:
        """Advance to the next event that has something to tell."""
        self._stopped, told = True, ""
        try:
            while not told and self.timeline.due is not None:
                told = " ".join(
                    filter(None, map(self._game.describe_event, self.timeline.advance().events))
                )
        except BadInput as error:
            self._problem = error_sentence(error)
        self._show_still()
        self._caption = told
        self._notices.announce(told)

    def _step_back(self) -> None:
        self._stopped = True
        self._go_to(self.timeline.checkpoint_before())

    def _show_next_worst(self) -> None:
        self._stopped = True
        drop = self.worst.next_after(self.timeline.checkpoint)
        self._go_to(drop.appeared)
        self._notices.announce(describe_miss(drop.miss))

    def _next_speed(self) -> None:
        self._speed = _SPEEDS[(_SPEEDS.index(self._speed) + 1) % len(_SPEEDS)]

    def _jump(self, direction: int) -> None:
        before = self.timeline.checkpoint.place
        self._seek(self._part + direction * _JUMP)
        if direction > 0 and self.timeline.checkpoint.place <= before:
            later = [
                checkpoint for checkpoint in self.timeline.checkpoints if checkpoint.place > before
            ]
            self._go_to(later[0] if later else self.timeline.checkpoints[-1])

    def key(self, name: str, repeat: bool) -> bool:
        """Jump with Home, End, PgUp and PgDn, and with the arrows while the bar has the focus."""
        if name in ("home", "end"):
            self._seek(float(name == "end"))
        elif name in ("pageup", "pagedown") or (
            self.cursor.focus == "bar" and name in ("left", "right")
        ):
            self._jump(1 if name in ("pagedown", "right") else -1)
        else:
            return False
        return True

    def pointer(self, pointer: Pointer) -> None:
        """Drag the bar."""
        if pointer.phase == "down":
            self._scrubbing = self._bar.inset(-16, -TARGET / 2).contains(pointer.x, pointer.y)
        if self._scrubbing and pointer.phase != "cancel":
            self._seek((pointer.x - self._bar.x) / self._bar.w)
        self._scrubbing &= pointer.phase in ("down", "move")

    def suspend(self) -> None:
        """Stop playing."""
        self._stopped, self._scrubbing = True, False

    @property
    def _running(self) -> bool:
        return not (
            self._stopped or self._scrubbing or self._problem or self._pending_seek is not None
        )

    def update(self, ms: float) -> None:
        """Play on, at the chosen speed."""
        try:
            if self._running:
                self._animator.update(ms * self._speed)
        except BadInput as error:
            self._problem = error_sentence(error)

    def wake_in(self) -> float | None:
        """Return the time until the picture changes."""
        wait = self._animator.wake_in() if self._running else None
        return None if wait is None else wait / self._speed

    # Drawing

    async def _save(self) -> None:
        record, result = self._replay
        # The last part tells apart two games with one score.
        mark = checksum([record.setup.seed, record.setup.board, record.actions, record.ticks])[:4]
        name = file_name(f"{self._game.id} replay {to_digits(result.score)[:15]} {mark}", ".json")
        await self._sender.save_file(name, REPLAY_FILE.dump(self._replay))

    def draw(self, page: Page) -> None:
        """Draw the board, the score and the controls."""
        scene, renderer = self._animator.scene, self._presentation.renderer
        extras, worst = self._extra_buttons(), self.worst.falling_at(self.timeline.checkpoint)
        rows = 3 if extras else 2
        sizes = PanelSizes(
            landscape_width=4 * TARGET + 3 * GAP,
            portrait_height=rows * (TARGET + GAP) - GAP,
            long_caption=self.worst.can_be_judged,
            has_goal_picture=bool(renderer.draw_goal),
            widens=renderer.widens,
        )
        layout = arrange(page, page.area, self._game.board_size(scene.after), sizes, 1)
        result = self.timeline.rules.result(scene.after)
        score = self._game.format_result(result)
        readings = [Reading(tr("Points") if self._game.fewest_wins else tr("Score"), score)]
        save = Button("save", tr("Save file"), self._save, "export", "")
        draw_bar_and_readings(
            page,
            layout._replace(companion=None),
            self.title,
            self.back,
            save,
            readings,
            self._problem or (describe_loss(worst.miss) if worst else self._caption),
        )
        if not self._running:
            page.describe(self._game.describe_state(scene.after), layout.board.rect)
        panel = layout.panel.cut_top(min(layout.panel.h, rows * (56 + GAP) - GAP))[0]
        track, row, *last = panel.split(1, rows, GAP)
        self._draw_bar(page, track)
        self._draw_buttons(page, row)
        for strip in last:
            widgets.draw_buttons(page, strip.split(len(extras), gap=GAP), extras)
        if renderer.draw_goal and layout.goal_picture:
            renderer.draw_goal(page, layout.goal_picture, scene.after)
        renderer.draw(page, layout.board, scene)
        if worst:
            own_board = renderer.own_board(layout.board, scene.after)
            if self._stopped and self.timeline.checkpoint.steps == worst.appeared.steps:
                draw_miss(page, own_board, self._presentation.board_game, worst.miss)
            else:
                draw_place(page, own_board, worst.miss.better.drop)

    def _extra_buttons(self) -> list[Button]:
        """Return the buttons for the worst drops and for sending it, if the game can have them."""
        buttons, worst = [], self.worst
        if worst.can_be_judged:
            is_flawless = worst.is_complete and not worst.found
            label = tr("No missed chance") if is_flawless else tr("Next missed chance")
            buttons.append(Button("worst", label, self._show_next_worst, enabled=bool(worst.found)))
        if can_be_sent(*self._replay):
            send = partial(self._send_ghost, self._replay.record)
            buttons.append(Button("send", tr("Send to a friend"), send))
        return buttons

    def _draw_bar(self, page: Page, track: Rect) -> None:
        self._bar = track.centred(track.w - 28, 8)
        widgets.meter(page, self._bar, self._part)
        for drop in self.worst.found:
            x = self._bar.x + self._bar.w * drop.appeared.place / max(1, self.timeline.length)
            page.icon("flag", Rect(x + 4, self._bar.y - 9, 0, 0), 20, page.theme.gold)
        page.add(
            circle(self._bar.x + self._bar.w * self._part, self._bar.centre[1], 12, page.theme.text)
        )
        widgets.focus_ring(page, track, "bar")
        label = tr(
            "Position, {percent}%. Left and Right move it.", percent=round(self._part * 10) * 10
        )
        page.offer(Control("bar", label, track, drags=True), partial(self._jump, 1))

    def _draw_buttons(self, page: Page, row: Rect) -> None:
        shows_play = self._stopped or self._at_end
        speed = tr("{speed}×", speed=self._speed)
        buttons = [
            Button("step back", tr("One drop or move back"), self._step_back, "step back", ""),
            Button(
                "pause",
                tr_context("a recording", "Play") if shows_play else tr("Pause"),
                self._toggle,
                "play" if shows_play else "pause",
                "",
                primary=True,
            ),
            Button("step on", tr("One step on"), self._step_on, "step on", ""),
            Button("speed", tr("Speed: {speed}", speed=speed), self._next_speed, caption=speed),
        ]
        widgets.draw_buttons(page, row.split(len(buttons), gap=GAP), buttons)
