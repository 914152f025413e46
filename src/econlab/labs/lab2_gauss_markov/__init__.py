"""Lab 2: dummy regressors, the Gauss-Markov theorem and heteroskedasticity."""
