// The least that Node can be asked to run.
