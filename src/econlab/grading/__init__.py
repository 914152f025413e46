"""intake -> isolated run -> scores -> gradebook, feedback and report."""
