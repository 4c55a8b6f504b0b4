//! Prints every step of an input, and then its answer: `cargo run --example step_through < input.txt`.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut run = rootward::load(&std::io::read_to_string(std::io::stdin())?)?;
    while let Some(step) = run.next_step() {
        println!("move {}: {step:?}", run.timeline.at_move());
    }
    println!("{}", run.answer());
    Ok(())
}
