"""The tuning corpus: present-day text with model-labelled senses. See README.md in this folder."""
