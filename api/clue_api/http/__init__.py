"""The server: the routes on Flask, the page, and the API's documentation."""
