"""Words in both languages: the locales, a battle told, and tidying what people type."""
