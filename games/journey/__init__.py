"""One hundred numbered deals, from easy to hard. docs/journey.md describes them."""
