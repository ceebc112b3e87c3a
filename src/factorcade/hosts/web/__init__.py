"""The browser: the app runs in Pyodide, and the scripts in `page` draw it and read the devices."""
