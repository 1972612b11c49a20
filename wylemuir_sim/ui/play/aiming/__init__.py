"""One class for each kind of offer: a flick, a template, something to set down."""
