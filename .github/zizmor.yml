# GitHub's own actions may be named by their tags.
rules:
  unpinned-uses:
    config:
      policies:
        actions/*: ref-pin
