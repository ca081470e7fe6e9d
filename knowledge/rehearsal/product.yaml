title: Rehearsal
