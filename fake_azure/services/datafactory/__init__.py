"""Microsoft.DataFactory: repositories, integration runtimes and triggers."""
