"""Word sketches: each word's collocations with their true counts and examples."""
