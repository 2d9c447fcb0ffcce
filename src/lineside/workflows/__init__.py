"""The public functions, which join files, media and the deciding code."""
