"""Azure SQL: servers, managed instances and databases."""
