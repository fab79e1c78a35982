"""The server, the page and the command line. Private: use `validator`."""
