"""Runs the page. Only `app.browser` touches the browser; the rest runs under plain pytest."""
