"""Running a saved notebook in a confined child process that never sees an expected value."""
