"""The parts of `mock_azure`, which are imported only once it is used."""
