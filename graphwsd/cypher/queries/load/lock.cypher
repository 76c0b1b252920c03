// Never committed. Until its transaction ends, the constraint makes a second one wait.
CREATE (:LoadLock {database: true})
