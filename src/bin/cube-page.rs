fn main() {
    ringfold::ui::mount_page::<ringfold::ui::cube::Page>();
}
