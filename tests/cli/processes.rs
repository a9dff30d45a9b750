//! `stress` stops a program at its limits, and ends what the program started and nothing else.

use crate::support::*;
use std::fs;
use std::path::Path;
use std::process::Command;

/// The program must have listed at least one process in the file `ids`.
fn assert_all_end(folder: &Path) {
    let ids = fs::read_to_string(folder.join("ids")).unwrap();
    assert!(!ids.is_empty());
    ids.lines().for_each(assert_ends);
}

#[test]
#[ignore = "waits for many time limits; .ci/run includes it"]
fn unruly_programs_get_a_verdict_and_are_not_left_running() {
    for (script, opening) in [
        ("echo $$ >> ids; exec sleep 999", "Time Limit Exceeded"),
        ("echo $$ >> ids; exec sleep 999 >&- 2>&-", "Time Limit Exceeded"),
        ("echo $$ >> ids; exec yes >&2", "Time Limit Exceeded"),
        ("exec setsid sh -c 'sleep 999 & echo $! >> ids; wait'", "Time Limit Exceeded"),
        ("trap '' PIPE; yes & echo $! >> ids; wait", "Output Limit Exceeded"),
        ("sleep 999 & echo $! >> ids; kill -SEGV $$", "Runtime Error"),
        ("trap '' TERM; sleep 999 & echo $! >> ids; kill 0; \"$JUDGE\" blocks", "All "),
        // Here `judge` itself is killed, as by Ctrl-C, at the first moment possible.
        ("echo $$ >> ids; kill -KILL $PPID; exec sleep 999", ""),
    ] {
        let folder = scratch("unruly");
        let ran = stress(&folder, "blocks --runs 0 --timeout 0.5", script);
        assert!(ran.out.starts_with(opening), "{script}: {ran:?}");
        assert_all_end(&folder);
    }
}

#[test]
fn a_program_that_hangs_is_killed_with_its_children() {
    let folder = scratch("hangs");
    let ran = stress(&folder, "blocks --timeout 0.5", "sleep 999 & echo $! >> ids; wait");
    assert_has(&failed(ran, HANG), "still running after 500ms");
    assert_all_end(&folder);
}

#[test]
fn a_stranger_that_holds_the_output_is_neither_killed_nor_waited_for() {
    if !have("python3") {
        return;
    }
    let folder = scratch("stranger");
    // Like a server, it opens and keeps each output that it is told of.
    let hold = "import os\nrequests = os.open('requests', os.O_RDWR)\nprint(flush=True)\n\
        while name := os.read(requests, 99).strip():\n \
        os.open(name, os.O_WRONLY); open('replies', 'w').close()";
    run(Command::new("mkfifo").args(["requests", "replies"]).current_dir(&folder), "").clean();
    let mut stranger = start(Command::new("python3").args(["-c", hold]).current_dir(&folder));
    let script = "echo /proc/$$/fd/1 > requests; cat replies; \"$JUDGE\" blocks";
    std::io::Read::read_exact(stranger.stdout.as_mut().unwrap(), &mut [0]).unwrap();
    let ran = stress(&folder, "blocks --runs 0", script);
    let ending = stranger.try_wait().unwrap();
    stranger.kill().unwrap();
    stranger.wait().unwrap();
    assert_eq!(ending, None, "{ran:?}");
    assert!(ran.clean().starts_with("All "));
}

#[test]
#[ignore = "fills gigabytes of memory; .ci/run includes it"]
fn memory_is_limited_to_one_gibibyte() {
    if !have("python3") {
        return;
    }
    let folder = scratch("memory");
    fs::write(folder.join("one.in"), "1\nquit\n").unwrap();
    let holding = |mebibytes, seconds| {
        let hold = format!("import time; x = b'x' * ({mebibytes} << 20); time.sleep({seconds})");
        let script = format!("python3 -c \"{hold}\"; \"$JUDGE\" blocks");
        stress(&folder, "blocks one.in --timeout 30", &script)
    };
    holding(900, 0.2).clean();
    failed(holding(1100, 999.0), "Memory Limit Exceeded");
}

#[test]
fn the_temporary_folder_is_removed_even_if_judge_is_killed() {
    let temporary = scratch("temporary");
    for ending in ["true", "kill -KILL $PPID"] {
        let seen = scratch("temporary-seen").join("listing");
        let script = format!("ls \"$TMPDIR\"/judge-*/stdin > '{}'; {ending}", seen.display());
        let mut command = Command::new(binary());
        command.args(["stress", "blocks", "--", "sh", "-c", &script]).env("TMPDIR", &temporary);
        run(&mut command, "");
        assert_has(&fs::read_to_string(seen).unwrap(), "/stdin\n");
        let folder = temporary.clone();
        let emptied = (0..PATIENCE.as_millis()).any(|_| {
            std::thread::sleep(std::time::Duration::from_millis(1));
            folder.read_dir().unwrap().count() == 0
        });
        assert!(emptied, "{ending}");
    }
}

/// Runs `stress` on a script that may call `starve SECONDS`. That command spends the time
/// waiting for a processor, which a rival process keeps busy. Other load only adds to the wait.
#[cfg(target_os = "linux")]
fn stress_beside_a_rival(folder: &Path, args: &str, script: &str) -> Ran {
    let spin = "taskset -c $(taskset -pc $$ | sed 's/.*[ ,-]//') sh -c 'while :; do :; done'";
    let mut rival = start(Command::new("sh").args(["-c", &format!("exec {spin}")]));
    let starve = format!("starve() {{ timeout --foreground $1 nice -n 19 {spin}; }}");
    let ran = stress(folder, args, &format!("{starve}; {script}"));
    rival.kill().unwrap();
    rival.wait().unwrap();
    ran
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "keeps a processor busy; .ci/run includes it"]
fn waiting_for_a_busy_processor_does_not_count() {
    let folder = scratch("busy");
    fs::write(folder.join("one.in"), "1\nquit\n").unwrap();
    let script = "starve 2; \"$JUDGE\" blocks";
    let ran = stress_beside_a_rival(&folder, "blocks one.in --timeout 1", script);
    assert_eq!(ran.clean(), "All 1 input passed: your own file.\n");
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "keeps a processor busy; .ci/run includes it"]
fn waiting_for_a_busy_processor_does_not_hide_the_cause_of_a_hang() {
    let folder = scratch("busy-hang");
    fs::write(folder.join("z.in"), BOARD.replace('X', "Z") + "0\nZ\n").unwrap();
    // On the clock, each pass needs over half the limit. The experiments get a time limit based
    // on a usual run, so the short sleep, which does count, gives them enough time.
    let script = "cat > input; if grep -q '.Z' input; then exec sleep 999; fi; \
                  sleep 0.2; starve 1; \"$JUDGE\" puzzle input";
    let ran = stress_beside_a_rival(&folder, "puzzle z.in --timeout 2", script);
    assert_has(&failed(ran, HANG), "Cause: it passes when the Z tile is renamed.");
}

#[test]
fn waiting_for_stress_to_read_does_not_count() {
    let folder = scratch("full-pipe");
    judge_in(&folder, "generate puzzle --seed 1 --size 20000 --output big.in").clean();
    // The program stops `stress` for twice the limit, so whichever pipe it fills stays full.
    let stop_reader = "kill -STOP $PPID; setsid sh -c \"sleep 2; kill -CONT $PPID\" &";
    for debug_text in ["", "head -c 5000000 /dev/zero >&2;"] {
        let script = format!("{stop_reader} {debug_text} exec \"$JUDGE\" puzzle");
        let report = stress(&folder, "puzzle big.in --timeout 1", &script).clean();
        assert!(report.starts_with("All 1 input passed"), "{debug_text}: {report}");
    }
}

#[test]
fn sleeping_counts_whatever_was_printed_before() {
    let folder = scratch("sleeps");
    fs::write(folder.join("one.in"), "1\nquit\n").unwrap();
    for size in [0, 10, 100_000] {
        // If sleep were taken for a wait on a busy machine, this would pass within 5 seconds.
        let script = format!("head -c {size} /dev/zero >&2; sleep 3; \"$JUDGE\" blocks");
        failed(stress(&folder, "blocks one.in --timeout 0.5", &script), HANG);
    }
}
