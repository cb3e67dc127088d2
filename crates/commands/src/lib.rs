//! Each command once: its options, how it runs, and its report.
