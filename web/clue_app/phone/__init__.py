"""The front that runs in a phone's Web Worker: the API's routes, over the browser's database."""
