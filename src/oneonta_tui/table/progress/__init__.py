"""What finished games add up to: accuracy, the weakest theme and the ladder."""
