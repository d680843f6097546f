"""One file for each box of the graph, with a function of its name: typed inputs in, files out."""
