//! Round trips, later editions and damage.
