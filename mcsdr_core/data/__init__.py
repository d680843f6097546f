"""Reading, checking and splitting a data set; the synthetic phantom."""
