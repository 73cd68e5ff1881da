"""What an account's services share: finding the account, authorisation, ETags, headers, XML and errors."""
