"""What is kept between runs: formats, recovery and merging. Hosts only move the bytes."""
