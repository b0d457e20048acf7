"""What is kept between visits. Each record is immutable, and is checked when it is read."""
