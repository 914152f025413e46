"""What the instructor gets: sheets and pages."""
