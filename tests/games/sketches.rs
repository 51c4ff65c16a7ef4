use parlour::{
    games,
    rules::{Diagram, Fields, Level, Origin},
    view::Scene,
};

use crate::{random, start};

#[test]
fn any_position_of_a_game_comes_back_from_its_sketch_and_any_sketch_is_drawn() {
    for game_type in games::ALL.iter().filter(|game_type| game_type.about.most_seats > 1) {
        let about = game_type.about;
        for preset in about.presets.iter().flat_map(|row| row.presets).map(|preset| preset.query).chain([""]) {
            let mut game = start(about.slug, preset);
            for _ in 0..3 {
                game.play(game.choose(Level::Beginner, &mut parlour::rules::Budget::nodes(1), &mut random(2)).unwrap());
            }
            let here = game_type.set_up(&game.fields_from_here(), Origin::Record).unwrap();
            let sketching = here.sketching().unwrap();
            let mut sketch = sketching.sketch().unwrap();
            let fields: Fields = here.fields().with("position", sketching.position_of(&sketch));
            let again = game_type.set_up(&fields, Origin::Record).unwrap();
            assert_eq!((again.contents(), again.turn()), (here.contents(), here.turn()), "{} {preset}", about.slug);

            for token in sketching.tokens() {
                sketch.symbols.fill(token.symbol);
                assert!(
                    sketching.draw_sketch(&sketch, &Scene::default()).unwrap().contains(&format!("#{}\"", token.art))
                );
            }
            sketch.symbols.fill(Diagram::EMPTY);
            assert!(sketching.draw_sketch(&sketch, &Scene::default()).unwrap().contains("<svg"));
        }
    }
}
