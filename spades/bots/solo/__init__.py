"""Solo, which the networks do not know: options are played out by quick rules of thumb."""
