//! No subcommand that writes a file loses the user's work.

use crate::support::*;
use std::fs;
use std::path::Path;

fn read(folder: &Path, name: &str) -> String {
    fs::read_to_string(folder.join(name)).unwrap()
}

#[test]
fn export_keeps_different_content_under_a_free_name() {
    let folder = scratch("export-backup");
    let source = judge("export blocks --lang c", "").clean();
    let backups = [("first", "main.c.bak"), ("second", "main.c.bak2"), ("third", "main.c.bak3")];
    for (work, backup) in backups {
        fs::write(folder.join("main.c"), work).unwrap();
        let ran = judge_in(&folder, "export blocks --output main.c");
        assert_eq!((ran.status, read(&folder, "main.c")), (Some(0), source.clone()));
        assert_has(&ran.err, &format!("old content of main.c as {backup}\n"));
    }
    judge_in(&folder, "export blocks --output main.c").clean();
    backups.iter().for_each(|(work, backup)| assert_eq!(read(&folder, backup), *work));
    assert_eq!(folder.read_dir().unwrap().count(), 4);
}

#[test]
#[cfg(target_os = "linux")]
fn a_backup_lies_beside_the_file_that_is_changed() {
    let folder = scratch("backup-of-link");
    let source = judge("export blocks --lang c", "").clean();
    fs::create_dir(folder.join("work")).unwrap();
    std::os::unix::fs::symlink("work/main.c", folder.join("link.c")).unwrap();
    for (output, backup) in [("link.c", "main.c.bak"), ("/dev/fd/1 >>work/main.c", "main.c.bak2")] {
        fs::write(folder.join("work/main.c"), "mine").unwrap();
        let export = format!("\"$JUDGE\" export blocks --lang c --output {output}");
        let ran = shell(&format!("cd '{}' && {export}", folder.display()));
        assert_eq!((ran.status, read(&folder, "work/main.c")), (Some(0), source.clone()));
        assert_eq!(read(&folder.join("work"), backup), "mine");
        assert_has(&ran.err, &format!("/work/{backup}\n"));
    }
    assert!(folder.join("link.c").is_symlink() && folder.read_dir().unwrap().count() == 2);
}

#[test]
#[cfg(unix)]
fn export_writes_nothing_if_the_backup_fails() {
    let folder = scratch("export-no-backup");
    // The backup's name would be longer than a file system allows.
    let name = "m".repeat(253) + ".c";
    fs::write(folder.join(&name), "mine").unwrap();
    let ran = judge_in(&folder, &format!("export blocks --output {name}"));
    assert_eq!((ran.status, &*read(&folder, &name)), (Some(2), "mine"));
    assert_has(&ran.err, "its backup failed, so it is unchanged");
}

#[test]
fn export_refuses_the_ending_of_another_language() {
    let folder = scratch("export-ending");
    for name in ["Main.java", "main.py", "MAIN.PAS", "main.go"] {
        let ran = judge_in(&folder, &format!("export blocks --output {name}"));
        assert_eq!((ran.status, folder.read_dir().unwrap().count()), (Some(2), 0));
        assert_has(&ran.err, "only C or Rust");
    }
}

#[test]
#[cfg(unix)]
fn a_suite_that_fills_the_disk_can_be_written_again() {
    let folder = scratch("suite-full-disk");
    let generate = format!("\"$JUDGE\" generate blocks --suite '{}'", folder.display());
    let ran = shell(&format!("trap '' XFSZ; ulimit -f 1; {generate}"));
    assert_eq!(ran.status, Some(2), "{ran:?}");
    shell(&generate).clean();
    assert_eq!(folder.read_dir().unwrap().count(), 2 * suite("blocks").len());
}

#[test]
#[cfg(unix)]
fn save_refuses_the_program_under_any_name() {
    let folder = scratch("save-program");
    fs::write(folder.join("mine.py"), "mine").unwrap();
    std::os::unix::fs::symlink("mine.py", folder.join("soft")).unwrap();
    fs::hard_link(folder.join("mine.py"), folder.join("hard")).unwrap();
    for save in ["mine.py", "./mine.py", "soft", "hard"] {
        for command in ["mine.py", "python3 mine.py"] {
            let ran = judge_in(&folder, &format!("stress blocks --save {save} -- {command}"));
            assert_eq!((ran.status, &*ran.out, &*read(&folder, "mine.py")), (Some(2), "", "mine"));
            assert_has(&ran.err, "the program under test");
        }
    }
}

#[test]
#[cfg(unix)]
fn save_backs_up_all_but_the_same_input() {
    let folder = scratch("save-input");
    let input = statement("blocks").input;
    for (name, text, files, is_kept) in [
        ("a.in", &*input, "a.in", true),
        ("b.in", &input, ".", true),
        ("notes.txt", "my notes", "--runs 0", true),
        ("number.txt", "42\n", "--runs 0", true),
        ("by-hand.in", &input, "--runs 0", true),
        ("same.in", "1\nquit\n", "--runs 0", false),
    ] {
        fs::write(folder.join(name), text).unwrap();
        let ran = stress(&folder, &format!("blocks --save {name} {files}"), "echo 7");
        let backup = fs::read_to_string(folder.join(format!("{name}.bak"))).ok();
        assert_eq!(
            (backup.as_deref(), ran.err.contains(".bak")),
            (is_kept.then_some(text), is_kept)
        );
        assert_eq!((ran.status, &*read(&folder, name)), (Some(1), "1\nquit\n"));
    }
}

#[test]
#[cfg(unix)]
fn save_refuses_the_program_when_that_is_found_on_the_path() {
    let folder = scratch("save-on-path");
    fs::create_dir(folder.join("bin")).unwrap();
    fs::write(folder.join("bin/mine"), "mine").unwrap();
    let mut command = std::process::Command::new(binary());
    command.args("stress blocks --save bin/mine -- mine".split(' '));
    let ran = run(command.current_dir(&folder).env("PATH", folder.join("bin")), "");
    assert_eq!((ran.status, &*read(&folder, "bin/mine")), (Some(2), "mine"));
    assert_has(&ran.err, "the program under test");
}

#[test]
fn generate_backs_up_all_but_the_same_input() {
    let folder = scratch("generate-backup");
    // This input is compared with the file in several pieces.
    let generate = "generate blocks --seed 1 --size 5000";
    let input = judge(generate, "").clean();
    let old_texts = [
        "int main() {}\n".into(),
        statement("blocks").input,
        input.clone() + "my notes\n",
        input.trim_end().into(),
        input.replace("quit", "exit"),
    ];
    for (number, old) in old_texts.iter().enumerate() {
        let (name, backup) = (format!("{number}.in"), format!("{number}.in.bak"));
        fs::write(folder.join(&name), old).unwrap();
        let call = format!("{generate} --output {name}");
        assert_has(&judge_in(&folder, &call).err, &backup);
        judge_in(&folder, &call).clean();
        assert_eq!((&read(&folder, &name), &read(&folder, &backup)), (&input, old));
    }
    assert_eq!(folder.read_dir().unwrap().count(), 2 * old_texts.len());
}

#[test]
fn an_export_with_the_users_own_lines_after_it_is_backed_up() {
    let folder = scratch("export-longer");
    let work = judge("export blocks --lang c", "").clean() + "/* mine */\n";
    fs::write(folder.join("main.c"), &work).unwrap();
    judge_in(&folder, "export blocks --output main.c");
    assert_eq!(read(&folder, "main.c.bak"), work);
}

#[test]
fn an_empty_name_is_a_wrong_call() {
    let folder = scratch("empty-name");
    // Two spaces in a row give an empty argument.
    for args in [
        "generate --suite  101",
        "generate 101 --suite=",
        "export --output  101",
        "stress 101 --save= -- x",
    ] {
        let ran = judge_in(&folder, args);
        assert_eq!((ran.status, folder.read_dir().unwrap().count()), (Some(2), 0), "{args}");
        assert_has(&ran.err, "has an empty name");
    }
}
