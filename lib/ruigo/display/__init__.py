"""How the results of both jobs print, and convert to pandas. Only `to_pandas` imports pandas."""
