//! Tabs, full storage and damage, over storage in memory.
