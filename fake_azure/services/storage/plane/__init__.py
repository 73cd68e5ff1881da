"""What every data plane shares: finding the account, authorisation, XML and errors."""
