"""What leaves the instructor: the student's folder and the autograder zip."""
