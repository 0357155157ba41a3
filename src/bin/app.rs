fn main() {
    gridproof::web::start();
}
