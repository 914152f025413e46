"""What each question is graded on: one package per lab, one module per question."""
