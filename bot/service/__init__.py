"""The use cases, which Discord, the web board and the command line all call. Plain values go in and out."""
