// What lets one load run at a time. No such node is ever committed.
CREATE CONSTRAINT graphwsd_load_lock IF NOT EXISTS
FOR (n:LoadLock) REQUIRE n.database IS UNIQUE;
