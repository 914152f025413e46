"""reference + labs + solutions -> assignments/ and autograder/."""
