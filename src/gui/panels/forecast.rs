pub fn show(ui: &mut egui::Ui, _: &crate::gui::model::Model) {
    ui.add_space(90.0);
}
