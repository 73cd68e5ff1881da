"""Scripts for people who work on fakeazure. They are not shipped."""
