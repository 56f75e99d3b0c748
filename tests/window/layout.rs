use std::collections::HashMap;

use egui::accesskit::Role;
use egui::{Key, Rect, vec2};
use egui_kittest::kittest::NodeT;
use ponglab::launch::Launch;

use crate::driver::*;

fn is_control(role: Role) -> bool {
    matches!(role, Role::Button | Role::ComboBox | Role::TextInput | Role::Slider | Role::Figure)
}

/// Every button lies inside the window and clear of the others, and can be named by a screen reader.
#[track_caller]
fn assert_fits(window: &Window) {
    window.harness.check_accessibility();
    let screen = window.harness.ctx.content_rect().expand(0.5);
    for node in window
        .harness
        .root()
        .children_recursive()
        .filter(|node| is_control(node.accesskit_node().role()))
    {
        // What is scrolled out of the tuning panel, or of the ranked chart, lies below it.
        let is_ranked = window.shows("Click a row for its slider") && node.rect().width() > 500.0;
        let rect = if node.rect().right() < 296.0 || is_ranked {
            Rect::from_x_y_ranges(node.rect().x_range(), 0.0..=0.0)
        } else {
            node.rect()
        };
        assert!(screen.contains_rect(rect), "{:?} is at {rect:?}", node.accesskit_node().label());
    }
    assert_no_overlap(window);
}

/// No two controls or texts of one layer cover each other, as far as they are in view.
#[track_caller]
fn assert_no_overlap(window: &Window) {
    let names: HashMap<_, _> = (window.harness.root().children_recursive())
        .map(|node| node.accesskit_node())
        .filter(|node| is_control(node.role()) || node.role() == Role::Label)
        .map(|node| (node.locate().0, node.label().or(node.value())))
        .collect();
    let widgets = window.harness.ctx.viewport(|viewport| viewport.prev_pass.widgets.clone());
    let mut compared = 0;
    for (_, layer) in widgets.layers() {
        let shown = |widget: &egui::WidgetRect| {
            let rect = widget.interact_rect.shrink(1.0);
            Some((rect, names.get(&widget.id.accesskit_id())?)).filter(|_| rect.is_positive())
        };
        let shown: Vec<_> = layer.iter().filter_map(shown).collect();
        for (index, (rect, name)) in shown.iter().enumerate() {
            for (other_rect, other) in &shown[..index] {
                assert!(!rect.intersects(*other_rect), "{name:?} at {rect:?} is over {other:?}");
                compared += 1;
            }
        }
    }
    assert!(compared > 20);
}

#[test]
fn nothing_is_clipped_in_the_narrowest_window_with_both_panels() {
    let home = folder();
    save(&home.path().join("replays/match.ron"), &ai_match(1));
    let mut window = Window::open_with(home.path(), Launch::Title, vec2(1024.0, 640.0), FRAME);
    assert_fits(&window);
    window.press(Key::Space);
    window.press(Key::B);
    window.enter("ball.speed", "1234.5");
    window.choose("Who plays left", "Follower");
    window.settle();
    assert_fits(&window);
    let (timeline, court) = (window.rect("Timeline"), window.rect("Court, 0 to 0"));
    assert!(
        window.rect("Hits plot").bottom() < timeline.top()
            && window.rect("Hits plot").left() > court.right()
    );
    for first in ["ball.speed", "paddle.height", "serve.angles dial", "right.skill"] {
        assert!(window.rect(first).bottom() < window.rect("Forecast").top(), "{first} is in view");
    }
    for place in ["Help", "Close", "Settings", "Close", "Balance", "Replays"] {
        window.click(place);
        window.settle();
        assert_fits(&window);
    }
    window.click_on("match, ");
    window.settle();
    window.enter("ball.speed", "900");
    assert_fits(&window);
}

#[test]
fn every_screen_fits_the_smallest_window() {
    let home = folder();
    save(&home.path().join("replays/match.ron"), &ai_match(1));
    let mut window = Window::open_with(home.path(), Launch::Title, vec2(900.0, 500.0), FRAME);
    assert_fits(&window);
    let places = [
        "Start",
        "Tuning B",
        "Balance",
        "Add a second parameter",
        "How does it play?",
        "What matters most?",
        "How do I get there?",
        "Add a parameter",
        "Add a target",
        "Find it",
        "Replays",
        "match, ",
    ];
    for place in places {
        if place.ends_with(' ') {
            window.click_on(place);
        } else {
            window.click(place);
        }
        window.settle();
        assert_fits(&window);
    }
    window.enter("ball.speed", "900");
    assert_fits(&window);
    window.choose("Save…", "Save as test…");
    assert_fits(&window);
    window.click("Cancel");
    window.choose("Save…", "Export…");
    assert_fits(&window);
}
