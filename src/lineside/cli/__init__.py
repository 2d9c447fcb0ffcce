"""The command line: options in, a public function called, results printed."""
