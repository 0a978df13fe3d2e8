"""The guard on the documents task, beside other defences and under attack."""
