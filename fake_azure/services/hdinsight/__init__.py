"""Microsoft.HDInsight."""
