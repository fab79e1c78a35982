"""Language packs: each turns text into the analysed words that the rules judge."""
