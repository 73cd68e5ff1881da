"""Data Lake Storage: the blob service's containers and blobs, seen as file systems and paths."""
